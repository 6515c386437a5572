"""Choosing a table's options, and finding one by its code."""

from playwright.sync_api import expect

from keybone import Rules
from tests.browser.players import button


def radio(page, name):
    return page.get_by_role("radio", name=name)


def test_choices_show_in_the_rules_and_outlast_them_and_a_reload(site, visit):
    page = visit(f"{site}/new/cut-throat")
    for name in ("Friends", "First to six", "45 s"):
        radio(page, name).check()
    page.get_by_role("radio", name="3", exact=True).check()
    button(page, "Rules").click()
    expect(page.locator("dialog .lead")).to_contain_text("Be the first to win 6 hands.")
    expect(page.locator("dialog")).to_contain_text("With 3 players, each takes 9")
    for interruption in (page.go_back, page.reload):
        interruption()
        expect(page.locator("dialog")).to_have_count(0)
        for name in ("Friends", "First to six", "45 s"):
            expect(radio(page, name)).to_be_checked()


def test_choices_for_friends_are_kept_apart_from_the_play_button(site, visit):
    page = visit(f"{site}/new/partner?friends")
    for name in ("First to six", "Instant", "45 s"):
        radio(page, name).check()
    button(page, "Make the table").click()
    page.locator(".code").wait_for()

    page.goto(site)
    with page.expect_request("**/api/tables") as made:
        page.get_by_role("button", name="Play Partner").click()
    sent = made.value.post_data_json
    assert (sent["rules"], sent["pace"], sent["help"], sent.get("timer")) == (
        [],
        "normal",
        True,
        None,
    )

    page.goto(f"{site}/new/partner?friends")
    for name in ("First to six", "Instant", "45 s"):
        expect(radio(page, name)).to_be_checked()


def test_a_wrong_code_is_corrected_where_it_was_typed_or_linked(site, stage, visit):
    table = stage(Rules("partner"), names=("Ann",)).sit()
    code = table.post(f"{table.api}/invite", None, 0)["code"]
    page = visit(site)
    button(page, "Join").click()
    field = page.get_by_label("The table’s code")
    button(page, "Find the table").click()
    expect(page.get_by_role("alert")).to_contain_text("Type the letters")
    field.fill("AAAAAA")
    field.press("Enter")
    for arrive in (lambda: None, lambda: page.goto(f"{site}/j/AAAAAA")):
        arrive()
        expect(page.get_by_role("alert")).to_contain_text("No table has that code")
        expect(field).to_have_value("AAAAAA")
        field.fill(f"{code[:3]} {code[3:]}".lower())
        field.press("Enter")
        expect(page).to_have_url(f"{site}/t/{table.id}")


def test_a_target_out_of_range_is_refused_and_stays_with_its_game(site, visit):
    page = visit(f"{site}/new/quinientos")
    expect(page.get_by_role("group", name="Match")).to_have_count(0)
    field, cause = page.get_by_label("Or any from 50 to 1000"), page.locator(".field .error")
    for typed, words in [("1001", "at most 1000"), ("12.5", "whole number"), ("49", "at least 50")]:
        field.fill(typed)
        button(page, "Deal").click()
        expect(cause).to_contain_text(words)
        expect(field).to_be_focused()
    page.reload()
    expect(field).to_have_value("49")
    expect(cause).to_contain_text("at least 50")

    page.get_by_role("radio", name="300").check()
    button(page, "Deal").click()
    expect(page.locator(".score-caption")).to_contain_text("To 300")
    for game, target in [("doscientos", "200"), ("quinientos", "300")]:
        page.goto(f"{site}/new/{game}")
        expect(field).to_have_value(target)
