"""The only code that writes a site: into a staging folder first, then swapped in whole."""

from anchorpress.publish.checksums import checksum_file
from anchorpress.publish.layout import is_kept, is_site_folder
from anchorpress.publish.refusals import check_output
from anchorpress.publish.stage import Stage
from anchorpress.publish.staging import staged_site

__all__ = ["Stage", "check_output", "checksum_file", "is_kept", "is_site_folder", "staged_site"]
