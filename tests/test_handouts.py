import re

import pypdfium2

from helpers import build, page_texts, table_of, write_game


def handouts_of(folder, content):
    game = write_game(folder / "game", content)
    return build(game, folder / "out", "--only", "handouts") / "handouts.pdf"


def test_tables_of_a_few_long_rows_fill_every_column(tmp_path):
    def row(table, number):
        return " ".join(f"t{table}r{number}w{word}" for word in range(90))

    rows = {f"truth {table}": [row(table, number) for number in range(3)] for table in range(16)}
    pdf = handouts_of(tmp_path, {"tables": {name: table_of(each) for name, each in rows.items()}})
    typed = [word for each in rows.values() for word in " ".join(each).split()]
    assert re.findall(r"t\d+r\dw\d+", " ".join(page_texts(pdf))) == typed
    with pypdfium2.PdfDocument(pdf) as document:
        *full, _last, _feedback = document
        assert len(full) >= 2
        for page in full:
            width, height = page.get_size()
            for left in (0.1 * width, 0.7 * width):
                foot = page.get_textpage().get_text_bounded(left, 0, left + 0.2 * width, height / 3)
                assert foot.strip()


def test_a_small_table_of_tables_has_no_page_of_its_own(tmp_path):
    huts = {"Smokehouse": ["Herring", "Soot"], "Loft": ["Nets", "Owl"]}
    rows = [{"name": name, **table_of(each)} for name, each in huts.items()]
    content = {"moves": {"wade": {"text": "Get wet."}}, "tables": {"huts": table_of(rows)}}
    reference, _feedback = page_texts(handouts_of(tmp_path, content))
    assert "Get wet." in reference
    assert re.search(r"Huts 2 · Loft.*Nets.*Owl", reference, re.DOTALL)
