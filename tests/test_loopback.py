import socket

import pytest


@pytest.mark.parametrize("host", ["", "0.0.0.0"])
def test_a_test_that_binds_every_address_fails(host):
    closed = socket.socket()
    closed.close()  # so that nothing is bound even if the guard is broken
    with pytest.raises(pytest.fail.Exception, match="only on loopback"):
        closed.bind((host, 0))
