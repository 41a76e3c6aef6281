## La prima schermata

pizzabattle-title = PizzaBattle
pizzabattle-tagline = pizze con ingredienti battaglieri
pizzabattle-headline = Farcisci, difendi, inforna.
pizzabattle-pitch = Due pizzaioli corrono tra le ordinazioni mentre gli ingredienti si danno battaglia. Gioca, torna indietro e prova un’altra strada: ogni mossa arriva con la regola che la spiega.
pizzabattle-credit = Un esploratore non ufficiale di PizzaBattle, le cui regole sono pubblicate dagli autori su ludodi.it. Le carte, i disegni e le scelte segnalate sono nostri.
pizza-value-attack = attacco
pizza-value-search = ricerca
