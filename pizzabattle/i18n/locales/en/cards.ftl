## Tables in CSV files and workbooks

table-at-row = { $file }, row { $row }: { $cause }
table-in-file = { $file }: { $cause }
table-too-big = { $file } holds more than { $megabytes } MB, which is too much for a table of cards.
table-unreadable = { $file } is neither a CSV file nor an .xlsx workbook that can be read. Save it again as one of those, without a password.
table-missing = { $file } has no table “{ $table }”. It needs a CSV file or visible sheet with the headers: { $columns }.
table-twice = The table “{ $table }” is there more than once, in { $files }. Put all its rows in one, and remove the others.
table-too-many-rows = { $file } has more than { $most } rows.
table-too-many-sheets = { $file } has more than { $most } sheets or tables. Keep the cards apart from the rest.
table-too-many-merged = { $file } has more than { $most } merged cells.
table-uncalculated = The formula in { $cell } has never been worked out. Open the workbook in a spreadsheet and save it, or type the value.
table-guessed = { $file } is in an old encoding, and was read as having { $names }. If that is wrong, save it as “CSV UTF-8” or as a workbook.
table-open-quote = A quotation mark opens here and never closes.
table-stray-quotes = A quotation mark opens here and closes in a later row, which would be lost. Take both away.
table-list-spills = The cell after “{ $column }” has no header. Put the whole list in one cell, or give that column a header.
table-row-too-long = This row has more cells than the header. If a value holds a comma or semicolon, put it in quotation marks.
table-cell-too-long = A cell has more than { $most } characters.
table-column-twice = Two columns could be “{ $column }”. Keep only one.
table-column-missing = The header has no column “{ $column }”.
table-column-near = { table-column-missing } Did you mean it by “{ $near }”?
table-cell-empty = The cell “{ $column }” is empty.
table-error-code = The cell “{ $column }” holds the spreadsheet’s error { $cell }. To start a name with =, + or -, type an apostrophe first.
table-not-flag = { $column } must be yes or no, not “{ $cell }”.
table-not-number = { $column } must be a whole number from { $least } to { $most }, in plain digits, not “{ $cell }”.

## Your own cards

page-cards = Your own cards
cards-none = This game cannot be played with cards of your own.
cards-link = Put in your own cards…
cards-set = Card set
cards-set-own = Your own cards
cards-set-served = The cards of this site
cards-set-study = The cards of the game on the table
cards-about = The cards that come with this explorer are stand-ins. Type the ones in your box over them, or fill in a spreadsheet and open it. This browser keeps them.
cards-download = { $own ->
    [yes] Download your cards
   *[no] Download the template
}
cards-workbook = Workbook (.xlsx)
cards-open-title = Open your file
cards-open = Choose files…
cards-open-hint = One workbook, or the CSV files, together or in turn.
cards-opened = Read from { $file }: { $tables }.
cards-refused = Not opened. { $cause }
cards-start = Start again from
cards-start-choose = Choose…
cards-start-empty = Empty tables
cards-undo = Undo
cards-play = Play with these cards
cards-ready = Ready to play
cards-faults = { $count ->
    [one] 1 thing to mend
   *[other] { $count } things to mend
}
cards-add = Add a row
cards-delete = Delete row { $row } of { $table }
cards-cell = { $column }, row { $row }
cards-more-columns = More columns
cards-table-ingredients = Ingredients
cards-table-pizzas = Pizzas
cards-table-ingredients-hint = Copies is how many of that card the box has. Staples, such as tomato and mozzarella, earn no abundance.
cards-table-pizzas-hint = Two or more ingredients each, with commas between them.
cards-column-ingredient = Ingredient
cards-column-attack = Attack
cards-column-search = Search
cards-column-copies = Copies
cards-column-staple = Staple
cards-column-card = Card
cards-column-name = Shown as
cards-column-name-en = In English
cards-column-name-it = In Italian
cards-column-pizza = Pizza
cards-column-ingredients = Ingredients

cli-cards = Check a card set of your own, or write the template for one.
cli-cards-path = A folder of CSV files, or an .xlsx workbook.
cli-cards-json = Print the set as a study file holds it.
cli-cards-template = Write the template to PATH: a workbook if it ends in .xlsx, or else a folder of CSV files.
cli-cards-option = Your own cards, as the default for new games: a folder of CSV files, or an .xlsx workbook.
cards-warning = Warning: { $cause }
cards-written = Wrote { $path }.
cards-file-exists = { $path } is already there, and has been left as it is.

## PizzaBattle's card set

pizza-box-summary = { $cards } ingredient cards of { $kinds } kinds, and { $pizzas } pizzas.
pizza-box-few-pizzas = A game needs at least 2 pizzas.
pizza-box-two-players = This set is for two players only: four need { $needed } cards.
pizza-box-no-copies = { $pizza } can never be completed: the set has no copies of { $lacking }.
pizza-box-too-long = { $pizza } can never be completed: nobody can lay more than { $most } toppings in five turns.
pizza-box-bad-name = { error-bad-name } It needs 1 to { $most } characters, cannot be “?” or “with”, and an ingredient’s has no comma, colon or semicolon.
pizza-box-twice = { error-twice } To give one ingredient different values, name each of its rows in the column “card”.
pizza-box-commas = Put commas between the ingredients, since “{ $name }” has more than one word.
pizza-box-which = “{ $name }” could mean more than one card: { $cards }.
cards-unreadable = The cards kept in this browser are damaged. A change here will replace them.
