"""A teacher's categories, and ways of saving them."""

import csv
import io
from itertools import zip_longest

import openpyxl
import yaml

TOPICS = {
    "Parts of a plant": ["root", "stem", "leaf", "petal", "seed"],
    "Rivers": ["Nile", "Amazon", "Thames", "Danube", "Ganges"],
    "Shapes": ["square", "circle", "kite", "hexagon", "oval"],
    "Roman things": ["toga", "villa", "forum", "legion", "mosaic"],
    "Weather": ["rain", "snow", "hail", "fog", "sleet"],
    "Instruments": ["flute", "drum", "violin", "harp", "tuba"],
}
WANTED = {name: [word.upper() for word in words] for name, words in TOPICS.items()}
COLOURS = ["yellow", "green", "blue", "purple", "blue", "green"]
ROWS = [[name, *words] for name, words in TOPICS.items()]
PAIRS = [[word, name] for name, words in TOPICS.items() for word in words]


def turned(rows):
    return [list(column) for column in zip_longest(*rows, fillvalue="")]


def as_text(rows, separator=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **options).writerows(rows)
    return text.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    return book


def as_bytes(book):
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def bring(site, content, *flags, name="topics.csv", **options):
    site.write(name, as_text(content) if isinstance(content, list) else content)
    return site.run("import", name, *flags, **options).output


def shelved(site):
    """Each category's level and words, as an outside script would read them."""
    return {
        entry["name"]: (path.parent.name, entry["words"])
        for path in sorted(site.root.glob("categories/*/*.yaml"))
        for entry in yaml.safe_load(path.read_bytes())
    }


def words_in(site):
    return {name: words for name, (_, words) in shelved(site).items()}


def levels_in(site):
    return [shelved(site)[name][0] for name in TOPICS]
