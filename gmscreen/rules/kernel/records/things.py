"""What a campaign is made of: things, each stored as one record, and the values inside them."""

from collections.abc import Callable
from typing import Annotated, Any, ClassVar, NewType, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationInfo

from gmscreen.rules.kernel.text import mention

LONGEST_NAME = 80
Id = NewType("Id", str)
Count = Annotated[int, Field(ge=0)]
Positive = Annotated[int, Field(ge=1)]
Score = Annotated[int, Field(ge=0, le=100)]


def _put_off(moment: int, info: ValidationInfo) -> int:
    return moment + int(info.context["later"]) if info.context else moment


Moment = Annotated[int, AfterValidator(_put_off)]
"""A reading of `game.now`. `Thing.put_off` finds and moves every field of this type."""


class Value(BaseModel):
    """A part of a thing. It never changes: make another with `but`."""

    model_config = ConfigDict(defer_build=True, frozen=True, extra="forbid")

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Thing(BaseModel):
    """One record. Assign to its fields freely: the first assignment in a ruling copies it for undo.

    So each field holds something that cannot change in place: a scalar, a tuple, a `Mapping` or a `Value`.
    A subclass that keeps its parent's `noun` replaces the parent under the cores that load it.
    """

    __slots__ = ("_watcher",)
    model_config = ConfigDict(defer_build=True, extra="forbid")

    noun: ClassVar[str]
    on_demand: ClassVar[bool] = False
    """Whether each record stays in the file until it is asked for. Such things are for the GM alone."""
    id: Id = Id("")

    def __setattr__(self, field: str, value: Any) -> None:
        if field not in self.__dict__:
            raise AttributeError(f"{type(self).__name__} has no field {field}")
        if watcher := getattr(self, "_watcher", None):
            watcher(self, field)
        self.__dict__[field] = value

    def __eq__(self, other: object) -> bool:
        return self is other

    __hash__ = object.__hash__

    @property
    def paused(self) -> bool:
        """While true, nothing falls due for it."""
        return False

    def watch(self, watcher: Callable[["Thing", str], None]) -> None:
        object.__setattr__(self, "_watcher", watcher)

    def become(self, other: "Thing") -> None:
        """Take every field from another thing of the same class."""
        for field, value in other.__dict__.items():
            setattr(self, field, value)

    def put_off(self, seconds: int) -> None:
        """Move each of its moments later."""
        self.become(self.model_validate(self.model_dump(), context={"later": seconds}))


class Singleton(Thing):
    """A thing of which a campaign has exactly one. Its noun is its id."""

    rooted: ClassVar[bool] = False
    """Whether `get` and `set` reach its fields as `noun.field`."""


class Named(Thing):
    """A thing that commands name. In an f-string it is a mention, for rulings; elsewhere use `name`."""

    someone: ClassVar[bool] = False
    """Whether root paths and flags are barred as its name."""

    name: Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]
    hidden: bool = False
    """Kept from the players, with every part of a ruling that mentions it."""

    def __format__(self, spec: str) -> str:
        return mention(self.id, self.name)
