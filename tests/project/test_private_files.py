from anchorpress.project.folder import Folder
from anchorpress.project.private_files import PrivateFiles


def test_a_file_that_only_starts_like_a_private_one_is_no_copy(tmp_path):
    rows = "".join(f"{number},1\n" for number in range(50))
    files = {"closed": rows + "a\n", "copy": rows + "a", "other": rows + "b\n", "shorter": rows}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    private = PrivateFiles(Folder(tmp_path), ["closed"])
    assert [name for name in files if name in private] == ["closed", "copy"]
