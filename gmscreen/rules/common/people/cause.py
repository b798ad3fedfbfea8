"""A headline that may give a cause."""


def with_cause(headline: str, cause: str) -> str:
    """`Mara takes 2 (a fall).` or, without a cause, `Mara takes 2.`"""
    if cause:
        return f"{headline} ({cause})."
    return f"{headline}."
