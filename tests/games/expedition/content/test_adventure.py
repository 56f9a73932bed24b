from tests.games.expedition.party import Party


def test_the_pack_is_a_full_one():
    content = Party().book.content
    sizes = [
        len(getattr(content, name)) for name in ("creatures", "rooms", "landmarks", "secrets", "catastrophes", "spells")
    ]
    assert all(size >= least for size, least in zip(sizes, (25, 40, 25, 15, 10, 8), strict=True))
    assert all(
        set(secret.words)
        & set(
            secret.clue.lower().replace(",", "").replace(".", "").replace("s ", " ").split()
            + secret.clue.lower().rstrip(".").replace(",", "").split()
        )
        for secret in content.secrets
    )
