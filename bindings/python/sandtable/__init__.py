"""Sandtable's squad combat AI. docs/embedding.md is the guide."""

from ._library import Error as Error
from ._library import version as version
from .behaviours import CustomAction as CustomAction
from .behaviours import CustomManoeuvre as CustomManoeuvre
from .behaviours import CustomRole as CustomRole
from .behaviours import Selector as Selector
from .forces import Commander as Commander
from .forces import Director as Director
from .forces import Forces as Forces
from .rulebook import Rulebook as Rulebook
from .types import *
from .world import World as World
