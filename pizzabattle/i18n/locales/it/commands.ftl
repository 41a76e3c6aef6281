## La riga di comando

cli-about = Esplora le regole del gioco di carte PizzaBattle. Senza un comando, apre la dashboard.
cli-serve = Pubblica su questo computer la dashboard, o un notebook, e apre la pagina.
cli-lab = Apre JupyterLab sui notebook.
cli-replay = Gioca la linea principale di ogni studio e la racconta a parole.
cli-published = Un notebook da pubblicare. Oppure i tuoi percorsi, da pubblicare come corso: un file di studio o una cartella.
cli-port = La porta su localhost.
cli-base-url = Il percorso a cui un proxy offre la pagina, per esempio /pizza/.
cli-no-browser = Non aprire il browser.
cli-folder = Dove tenere le tue copie dei notebook. Se non lo indichi, «{ $folder }» nella tua cartella personale.
cli-allow-root = Consenti a JupyterLab di girare come root, per esempio in un container.
cli-files = I file degli studi.
cli-json = Stampa la posizione raggiunta, una riga di JSON per file.
cli-as = Mostra solo ciò che sa chi siede a questo posto. I posti si contano da 0.

cli-running = PizzaBattle è su { $url } (Ctrl+C lo ferma).
cli-port-taken = La porta { $port } è occupata. Se PizzaBattle è già avviato, apri { $url }. Altrimenti scegli un’altra porta con --port.
cli-port-refused = Impossibile usare la porta { $port }: { $cause }. Scegline un’altra con --port.
cli-base-url-refused = --base-url vuole un percorso come /pizza/, e «{ $given }» non lo è.
cli-notebook-unread = Impossibile leggere { $file }: { $cause }.
cli-notebook-refused = { $file } non è un notebook di Jupyter, oppure è danneggiato.
cli-cell-failed = La cella { $number }, che inizia con «{ $start }», si è fermata con { $error }
cli-notebooks = I tuoi notebook sono in { $folder }.
cli-folder-refused = Impossibile copiare i notebook in { $folder }: { $cause }.
cli-score = { $who }: { $points }
cli-scores = { $over ->
    [yes] Punteggio finale. { $scores }.
   *[no] Punteggio parziale. { $scores }.
}

## Una pagina pubblicata

dashboard-turn = Un turno, passo per passo
dashboard-fridge = Dentro il frigo
dashboard-what-if = E se attacco?
served-back = Torna alla prima schermata
served-failed = Questa parte della pagina non ha funzionato. Chi l’ha pubblicata può leggere il motivo nel suo terminale.
served-old = Questo browser è troppo vecchio per PizzaBattle. Usa Firefox 115, Safari 16 (iOS 16) o Chrome 109, oppure una versione più recente.
served-scripts = Questa pagina ha bisogno di JavaScript, che in questo browser è disattivato.
served-server = Il server non risponde: si è fermato, o manca la rete. La pagina tornerà da sola.
served-websocket = Il server risponde, ma il suo websocket non passa. Forse lo blocca un proxy o un filtro di questa rete. La pagina continua a provare.
served-ended = Il processo Python della pagina è terminato. Ne parte uno nuovo…
served-stalled = Il processo Python della pagina non è partito. Nuovo tentativo…
door-cookies = Questo browser blocca i cookie
door-cookies-text = All’aula ne serve uno per tenerti il posto. Consenti i cookie per questo indirizzo, poi premi Entra.
