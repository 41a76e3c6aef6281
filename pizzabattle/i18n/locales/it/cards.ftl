## Tabelle in file CSV e cartelle di lavoro

table-at-row = { $file }, riga { $row }: { $cause }
table-in-file = { $file }: { $cause }
table-too-big = { $file } contiene più di { $megabytes } MB: troppi per una tabella di carte.
table-unreadable = { $file } non è un file CSV né una cartella .xlsx leggibile. Salvalo di nuovo in uno di questi formati, senza password.
table-missing = In { $file } manca la tabella «{ $table }». Serve un file CSV o un foglio visibile con le intestazioni: { $columns }.
table-twice = La tabella «{ $table }» compare più volte, in { $files }. Metti tutte le righe in una sola, e togli le altre.
table-too-many-rows = { $file } ha più di { $most } righe.
table-too-many-sheets = { $file } ha più di { $most } fogli o tabelle. Tieni le carte separate dal resto.
table-too-many-merged = { $file } ha più di { $most } celle unite.
table-uncalculated = La formula in { $cell } non è mai stata calcolata. Apri il file in un foglio di calcolo e salvalo, oppure scrivi il valore.
table-guessed = { $file } ha una vecchia codifica, e vi si è letto { $names }. Se non è giusto, salvalo come «CSV UTF-8» o come cartella di lavoro.
table-open-quote = Qui si aprono delle virgolette che non si chiudono.
table-stray-quotes = Qui si aprono delle virgolette che si chiudono in una riga successiva, che andrebbe persa. Toglile entrambe.
table-list-spills = La cella dopo “{ $column }” non ha intestazione. Metti tutto l’elenco in una cella, o dai un’intestazione a quella colonna.
table-row-too-long = Questa riga ha più celle dell’intestazione. Se un valore contiene una virgola o un punto e virgola, mettilo tra virgolette.
table-cell-too-long = Una cella ha più di { $most } caratteri.
table-column-twice = Due colonne potrebbero essere «{ $column }». Tienine una sola.
table-column-missing = Nell’intestazione manca la colonna «{ $column }».
table-column-near = { table-column-missing } È forse «{ $near }»?
table-cell-empty = La cella «{ $column }» è vuota.
table-error-code = La cella «{ $column }» contiene l’errore { $cell } del foglio di calcolo. Per iniziare un nome con =, + o -, scrivi prima un apostrofo.
table-not-flag = Alla voce { $column } serve sì o no, non «{ $cell }».
table-not-number = Alla voce { $column } serve un numero intero da { $least } a { $most }, in sole cifre, non «{ $cell }».

## Le tue carte

page-cards = Le tue carte
cards-none = A questo gioco non si può giocare con carte proprie.
cards-link = Inserisci le tue carte…
cards-set = Set di carte
cards-set-own = Le tue carte
cards-set-served = Le carte di questo sito
cards-set-study = Le carte della partita sul tavolo
cards-about = Le carte incluse sono provvisorie. Scrivici sopra quelle della tua scatola, oppure compila un foglio di calcolo e aprilo. Restano in questo browser.
cards-download = { $own ->
    [yes] Scarica le tue carte
   *[no] Scarica il modello
}
cards-workbook = Cartella di lavoro (.xlsx)
cards-open-title = Apri il tuo file
cards-open = Scegli i file…
cards-open-hint = Una cartella di lavoro, oppure i file CSV, insieme o uno alla volta.
cards-opened = Letto da { $file }: { $tables }.
cards-refused = File non aperto. { $cause }
cards-start = Ricomincia da
cards-start-choose = Scegli…
cards-start-empty = Tabelle vuote
cards-undo = Annulla
cards-play = Gioca con queste carte
cards-ready = Pronte per giocare
cards-faults = { $count ->
    [one] 1 cosa da correggere
   *[other] { $count } cose da correggere
}
cards-add = Aggiungi una riga
cards-delete = Elimina la riga { $row } di { $table }
cards-cell = { $column }, riga { $row }
cards-more-columns = Altre colonne
cards-table-ingredients = Ingredienti
cards-table-pizzas = Pizze
cards-table-ingredients-hint = Le copie sono quante ce ne sono nella scatola. I fondamentali, come pomodoro e mozzarella, non danno abbondanza.
cards-table-pizzas-hint = Due o più ingredienti ciascuna, separati da virgole.
cards-column-ingredient = Ingrediente
cards-column-attack = Attacco
cards-column-search = Ricerca
cards-column-copies = Copie
cards-column-staple = Fondam.
cards-column-card = Carta
cards-column-name = Nome mostrato
cards-column-name-en = In inglese
cards-column-name-it = In italiano
cards-column-pizza = Pizza
cards-column-ingredients = Ingredienti

cli-cards = Controlla un tuo mazzo di carte, o scrive il modello da compilare.
cli-cards-path = Una cartella di file CSV, o un file .xlsx.
cli-cards-json = Stampa il mazzo come lo contiene un file di studio.
cli-cards-template = Scrive il modello in PATH: una cartella di lavoro se finisce in .xlsx, altrimenti una cartella di file CSV.
cli-cards-option = Le tue carte, predefinite per le nuove partite: una cartella di file CSV, o un file .xlsx.
cards-warning = Attenzione: { $cause }
cards-written = Scritto { $path }.
cards-file-exists = { $path } esiste già, ed è rimasto com’era.

## Il mazzo di PizzaBattle

pizza-box-summary = { $cards } carte ingrediente di { $kinds } tipi, e { $pizzas } pizze.
pizza-box-few-pizzas = Per una partita servono almeno 2 pizze.
pizza-box-two-players = Questo mazzo basta solo per due giocatori: per quattro servono { $needed } carte.
pizza-box-no-copies = { $pizza } non si potrà mai completare: il mazzo non ha copie di { $lacking }.
pizza-box-too-long = { $pizza } non si potrà mai completare: in cinque turni non si mettono più di { $most } ingredienti.
pizza-box-bad-name = { error-bad-name } Deve avere da 1 a { $most } caratteri, non può essere «?» né «with», e quello di un ingrediente non ha virgole, due punti né punti e virgola.
pizza-box-twice = { error-twice } Per dare valori diversi a uno stesso ingrediente, dai un nome a ogni sua riga nella colonna «carta».
pizza-box-commas = Separa gli ingredienti con virgole, perché «{ $name }» ha più di una parola.
pizza-box-which = «{ $name }» può indicare più di una carta: { $cards }.
cards-unreadable = Le carte conservate in questo browser sono danneggiate. Una modifica fatta qui le sostituirà.
