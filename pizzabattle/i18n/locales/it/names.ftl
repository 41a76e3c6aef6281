## I nomi delle carte e dei posti.

error-name-for-id = «{ $name }» è un nome, ma mosse e viste contengono id. Scrivi «{ $id }» al suo posto.
error-names-study = Per «study» serve uno studio o una vista che abbia le carte, non { $given }.
error-names-shape = Serve una carta o una mossa, un loro elenco o una sola colonna di una tabella, non { $given }.
error-names-which = «{ $name }» può indicare più carte: { $ids }.
error-seat-name-count = Nomi indicati: { $given }. I posti sono { $seats }.
error-seat-name-long = Il nome «{ $name }…» è troppo lungo. Un nome ha al massimo { $most } lettere.
error-seat-name-twice = Due giocatori si chiamano «{ $name }». Aggiungi una lettera per distinguerli.
