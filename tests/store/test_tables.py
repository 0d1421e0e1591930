from kit.store.records import Record, Rows, Tabular


class Ferry(Record):
    name: str
    seats: int = 0


class Fleet(Tabular, Record):
    _COLUMNS = ("name",)

    ferries: list[Ferry] = []

    def _rows(self):
        return Rows(Ferry, self.ferries)

    def _headline(self):
        return "A & B"


def test_a_result_shows_the_columns_that_it_names_and_gives_all_as_a_frame():
    fleet = Fleet(ferries=[Ferry(name="Tern", seats=90)])
    shown = fleet._repr_html_()
    assert shown.startswith("<b>A &amp; B</b>") and "Tern" in shown and "seats" not in shown
    assert list(fleet.to_frame()) == list(Fleet().to_frame()) == ["name", "seats"]
    assert list(fleet.model_dump()) == ["ferries"]
