"""Comparing what is shown today with what a release showed."""


def differences(now, then, path=""):
    """Later releases may add fields. What is on offer follows the rules of the day, and is not stored."""
    if isinstance(now, dict) and isinstance(then, dict):
        for key in then.keys() - {"actions"}:
            yield from differences(now.get(key, "<missing>"), then[key], f"{path}/{key}")
    elif isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        for index, pair in enumerate(zip(now, then, strict=True)):
            yield from differences(*pair, f"{path}/{index}")
    elif now != then:
        yield f"{path} was {then!r}, and is {now!r}"


def assert_holds(now, then, what):
    found = list(differences(now, then, what))
    assert not found, "\n".join([f"{len(found)} differences", *found[:10]])
