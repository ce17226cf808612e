"""Notifications in Chromium, at a secure origin. It never reaches its own push service.

A page is given a subscription to the test's push service, and what arrives there is handed to the real
service worker.
"""

import asyncio
import json
import re
from io import BytesIO
from threading import Thread

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.extras import storage_of
from tests.browser.venue import open_venue
from tests.support.outside import SENDER, PostOffice, PushService, path_in, text_of
from tests.support.server import eventually

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida"]
SUBSCRIBING = """(address) => {
    const { endpoint, ...keys } = address;
    const subscription = { options: {}, toJSON: () => ({ endpoint, keys }) };
    PushManager.prototype.getSubscription = async () => localStorage.subscribed ? subscription : null;
    PushManager.prototype.subscribe = async (options) => {
        localStorage.subscribed = options.userVisibleOnly && options.applicationServerKey;
        return subscription;
    };
}"""
AN_IPHONE_IN_SAFARI = "delete window.PushManager; delete window.Notification; navigator.standalone = false"
HIDING = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
NOTING_WHAT_IS_SHOWN = """() => {
    const show = registration.showNotification.bind(registration);
    self.shown = new Promise((resolve) => {
        registration.showNotification = (title, { body, data, ...rest }) =>
            show(title, { body, data, ...rest }).then(() => resolve({ title, body, url: data }));
    });
}"""
TAPPING = """(data) => dispatchEvent(Object.assign(new Event("notificationclick"), {
    notification: { data, close() {} },
    waitUntil: (work) => work.catch(() => {}),  // only a real tap may give a window the focus
}))"""


@pytest.fixture(scope="module")
def outside():
    """The two services, on a thread of their own, and a function that waits for something of them."""
    loop, services = asyncio.new_event_loop(), (PushService(), PostOffice())
    (thread := Thread(target=loop.run_forever)).start()

    def run(work):
        return asyncio.run_coroutine_threadsafe(work, loop).result()

    yield *(run(it.__aenter__()) for it in services), lambda holds: run(eventually(holds))
    for service in services:
        run(service.__aexit__())
    loop.call_soon_threadsafe(loop.stop)
    thread.join()
    loop.close()


@pytest.fixture(scope="module")
def _shared_venue(outside):
    service, post, _ = outside
    flags = {
        "PUSH_SERVICES": service.origin,
        "SMTP_URL": f"smtp://127.0.0.1:{post.port}",
        "MAIL_FROM": SENDER,
    }
    with open_venue("localhost", {f"MOONMOOT_{name}": it for name, it in flags.items()}) as venue:
        yield venue


@pytest.fixture
def players(extras):
    """At the start of a game of Manor."""
    players = list(extras.gather("manor", *NAMES).values())
    extras.deal(players[0])
    return players


def device_of(venue, guest, script, **options):
    stored = [{"name": f"moonmoot.{key}", "value": json.dumps(it)} for key, it in storage_of(guest).items()]
    storage = {"cookies": [], "origins": [{"origin": venue.server.url, "localStorage": stored}]}
    device = venue.device("Bo", storage_state=storage, **options)
    device.page.add_init_script(script)
    device.page.goto(f"/{guest.ticket['code']}")
    return device


def test_a_mention_reaches_the_screen_through_the_service_worker(venue, extras, outside, players):
    (service, _, wait_until), (ann, guest, *_) = outside, players
    phone = service.phone()
    script = f"({SUBSCRIBING})({json.dumps(phone.address)})"
    bo = device_of(venue, guest, script, permissions=["notifications"], timezone_id="Asia/Tokyo")
    devtools, registrations = bo.page.context.new_cdp_session(bo.page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda it: registrations.extend(it["registrations"])
    )
    devtools.send("ServiceWorker.enable")

    def shown_for(data):
        """Listing the notifications while one appears can make Chromium forget it, so the worker is asked."""
        (worker,) = bo.page.context.service_workers
        worker.evaluate(NOTING_WHAT_IS_SHOWN)
        place = {"origin": venue.server.url, "registrationId": registrations[-1]["registrationId"]}
        devtools.send("ServiceWorker.deliverPushMessage", place | {"data": data})
        return worker.evaluate("Promise.race([shown, new Promise((end) => setTimeout(end, 20_000))])")

    bo.tap("Turn on")
    with bo.page.expect_response("**/push-key") as key:
        bo.flip("Send notifications")
    wait_until(lambda: phone.messages)
    assert phone.take() == ["Notifications are on for this room."]
    assert bo.page.evaluate("localStorage.subscribed") == key.value.json()
    bo.check_accessibility()
    bo.tap("Close")
    expect(bo.button("Turn on")).to_be_hidden()
    with bo.page.expect_response("**/notifications") as renewal:
        bo.page.reload()
    assert renewal.value.request.post_data_json["push"] == phone.address

    extras.say(ann, "@Bo, are you <there>?")
    wait_until(lambda: len(phone.messages) == 2)
    link = f"{venue.server.url}/room/{ann.ticket['room']}#post=day-1.1&game=1"
    assert shown_for(json.dumps(phone.messages[-1])) == {
        "title": f"Manor, room {ann.ticket['code']}",
        "body": "Ann mentioned you: “@Bo, are you <there>?”",
        "url": link,
    }
    assert shown_for("not JSON")["title"] == "Moonmoot"  # Safari demands that every push shows something

    # A tap leads the open page to the post. The worker waits only a moment for a page, which may be busy.
    visited, (worker,) = [], bo.page.context.service_workers
    bo.page.on("framenavigated", lambda frame: visited.append(frame.url))
    worker.evaluate("void (self.setTimeout = () => 0)")
    with bo.page.expect_event("framenavigated", lambda frame: any("#post=day-1.1" in it for it in visited)):
        worker.evaluate(TAPPING, link)

    extras.run(ann.end_phase())
    wait_until(lambda: len(phone.messages) == 3)
    assert phone.messages[-1]["body"].endswith("(JST).")


def test_an_iphone_is_shown_how_to_install_and_the_installed_page_has_the_seat(venue, players):
    safari = device_of(venue, players[1], AN_IPHONE_IN_SAFARI)
    safari.tap("Turn on")
    safari.sees("Add to Home Screen")
    devtools = safari.page.context.new_cdp_session(safari.page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    for icon in (
        *json.loads(manifest["data"])["icons"],
        {"src": "/apple-touch-icon.png", "sizes": "180x180"},
    ):
        picture = Image.open(BytesIO(safari.page.request.get(icon["src"]).body()))
        assert f"{picture.width}x{picture.height}" == icon["sizes"]

    # iOS gives the installed page the browser's cookies, and nothing else that it had stored.
    app = venue.device("App", storage_state={"cookies": safari.page.context.cookies(), "origins": []})
    app.page.goto(json.loads(manifest["data"])["start_url"])
    app.page.get_by_text(players[1].ticket["code"]).click()
    app.open_more()
    app.tap("Your devices")
    app.sees("No other device has opened your seat.")


def test_an_address_is_confirmed_and_removed_by_its_links(venue, outside, players):
    (_, post, wait_until), bo = outside, device_of(venue, players[1], "")
    bo.tap("Menu", "Notifications")
    bo.fill("Your email address", "bo@example")
    bo.tap("Send me a link")
    bo.sees("Check it for a slip.")
    bo.fill("Your email address", "bo@example.org")
    bo.tap("Send me a link")
    bo.sees("A link is on its way to bo@example.org.")
    wait_until(lambda: post.mail)
    link, mailbox = path_in(text_of(post.mail[0][1]), "confirm"), venue.device("Mail")

    mailbox.page.goto(link)
    mailbox.check_accessibility()
    mailbox.tap("Confirm my address")
    mailbox.is_at("Confirmed")
    bo.page.evaluate("dispatchEvent(new Event('focus'))")
    bo.sees("Digests go to bo@example.org.")
    mailbox.page.goto(link.replace("confirm", "unsubscribe"))
    mailbox.tap("Stop the emails")
    mailbox.is_at("No more emails")


def test_a_tab_that_is_out_of_sight_counts_what_its_player_chose(venue, extras, players):
    ann, bo = players[0], device_of(venue, players[1], "")
    icon = bo.page.locator("link[rel=icon]")
    bo.tap("Turn on")
    bo.flip("A prod")
    bo.page.wait_for_function("() => !localStorage['moonmoot.jottings'].includes('prod')")
    bo.page.evaluate(HIDING, True)
    extras.run(ann.do("prod", seats=["s2"]))
    extras.say(ann, "@Bo?")
    expect(bo.page).to_have_title("(1) Moonmoot")
    extras.run(ann.end_phase())
    expect(bo.page).to_have_title("(2) Moonmoot")
    expect(icon).to_have_attribute("href", re.compile(r"^data:image/svg.*%3E2%3C"))
    bo.page.evaluate(HIDING, False)
    expect(bo.page).to_have_title("Moonmoot")
    expect(icon).to_have_attribute("href", re.compile(r"/assets/favicon"))
