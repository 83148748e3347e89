"""If this falls, which sentences fall? Pure functions of a graph, or of an edition."""

from anchorpress.impact.falling import Fall, Sentence, Supports
from anchorpress.impact.survival import Succession, Survivor, successions

__all__ = ["Fall", "Sentence", "Succession", "Supports", "Survivor", "successions"]
