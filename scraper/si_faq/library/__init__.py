"""The merged FAQ made ready to show: every item and name with its address, its links and its editorial facts."""

from si_faq.library.assemble import assemble
from si_faq.library.records import Library, Shown

__all__ = ["Library", "Shown", "assemble"]
