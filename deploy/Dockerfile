# From the repository's root: docker build -f deploy/Dockerfile -t keybone .
FROM python:3.11-slim AS build
COPY pyproject.toml README.md LICENSE constraints.txt /source/
COPY src /source/src
RUN python -m venv /opt/keybone \
    && /opt/keybone/bin/pip install --no-cache-dir -c /source/constraints.txt "/source[postgres]"

FROM python:3.11-slim
RUN useradd --uid 8066 --no-create-home keybone && install -d -o keybone -m 700 /data
COPY --from=build /opt/keybone /opt/keybone
# The bots are compiled for the processor that they run on, so their cache is in the volume.
ENV PATH=/opt/keybone/bin:$PATH \
    KEYBONE_DB=sqlite:////data/keybone.db \
    KEYBONE_CACHE=/data/cache \
    KEYBONE_HOST=0.0.0.0 \
    KEYBONE_PORT=8066 \
    KEYBONE_NO_BROWSER=1
USER keybone
VOLUME /data
EXPOSE 8066
HEALTHCHECK CMD python -c "import urllib.request as web; web.urlopen('http://127.0.0.1:$KEYBONE_PORT/api/health')"
ENTRYPOINT ["keybone"]
CMD ["serve"]
