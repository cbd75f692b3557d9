"""Filling in a page of settings as a browser would."""

from html.parser import HTMLParser

from decroche.records.clinic import load_clinic


class Form(HTMLParser):
    """The fields of a page's settings form, and the mistake that is shown beside each."""

    def __init__(self, response):
        super().__init__()
        self.response, self.fields, self.mistakes = response, {}, {}
        self._is_inside, self._name, self._reading = False, None, None
        self.feed(response.text)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        if tag == "form":
            self._is_inside = "settings" in given.get("class", "")
            self.action = given["action"] if self._is_inside else getattr(self, "action", None)
        if not self._is_inside:
            return
        self._name = given.get("name", self._name)
        is_unticked = given.get("type") in ("checkbox", "radio") and "checked" not in given
        if (tag == "input" and not is_unticked) or (tag == "option" and "selected" in given):
            self.fields[self._name] = given["value"]
        if tag == "textarea" or given.get("class") == "error":
            self._reading = self.fields if tag == "textarea" else self.mistakes
            self._reading[self._name] = ""

    def handle_data(self, data):
        if self._reading is not None:
            self._reading[self._name] += data

    def handle_endtag(self, tag):
        self._reading = None

    async def send(self, client, **typed):
        """None unticks a box."""
        data = {name: text for name, text in (self.fields | typed).items() if text is not None}
        return Form(await client.post(self.response.url.join(self.action), data=data))


async def opened(client, page):
    return Form(await client.get(f"/settings/{page}"))


async def save(client, page, /, **typed):
    return await (await opened(client, page)).send(client, **typed)


async def stored(console):
    return await load_clinic(console.store, "demo")
