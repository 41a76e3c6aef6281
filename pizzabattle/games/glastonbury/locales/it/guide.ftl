## La guida alla preparazione. La croce segnala una scelta nostra.

glastonbury-guide = Glastonbury: si prepara per { $players }
glastonbury-guide-goal = Raccogli tre o quattro carte di un ingrediente in un calderone in cui non puoi guardare. Finite le carte, vince chi ha più punti.
glastonbury-guide-cards = Queste carte sostituiscono quelle della scatola, che possono avere altri nomi, colori e grafica.
glastonbury-step-field = Disponi il campo.
glastonbury-step-field-text = Sistema le 4 carte d’angolo. Mescola le altre { $cards }, e con 32 scoperte riempi un quadrato di 6 per 6.
glastonbury-step-deck = Forma il mazzo.
glastonbury-step-deck-text = Le altre { $deck } restano coperte, e riforniscono il campo.{ $recipes ->
    [yes] { " " }Per la variante, dai 2 ricette segrete a testa.
   *[no] { "" }
}
glastonbury-step-wizards = Scegli un colore.
glastonbury-step-wizards-text = { $players ->
    [2] I due maghi partono da angoli opposti†.
    [3] I tre maghi partono da un angolo ciascuno, in senso orario†. Uno resta libero.
   *[other] I quattro maghi partono da un angolo ciascuno, in senso orario†.
}
glastonbury-step-cauldron = Prendi un calderone.
glastonbury-step-cauldron-text = All’inizio è vuoto. Le carte ci vanno scoperte, e si vede solo quella in cima. Gli incantesimi restano accanto†.
glastonbury-step-table = Si comincia.
glastonbury-step-table-text = Parte il mago in alto a sinistra†. Con il calderone vuoto avanza di 2 posti in senso orario, e prende una carta della fila che ha davanti.

glastonbury-guide-face-up = scoperte
glastonbury-guide-face-down = coperte
glastonbury-guide-the-deck = mazzo
glastonbury-guide-cauldrons = un calderone a testa
glastonbury-guide-key-number = Il numero è il suo valore in una serie, e di quanto avanzi finché è in cima al calderone.
glastonbury-guide-key-colour = Il colore è quello del giocatore per cui vale doppio.
glastonbury-guide-key-spell = Un incantesimo non ha numero. Si lancia una volta, e non dà punti.

glastonbury-speech-story = Siamo maghi a caccia di ingredienti per una pozione. Giriamo intorno a questo campo, e buttiamo nel calderone ciò che prendiamo. Nel tuo non puoi mai guardare, quindi devi ricordare che cosa contiene.
glastonbury-speech-walk = Nel tuo turno avanzi in senso orario del numero in cima al tuo calderone, o di due posti finché è vuoto. Poi prendi una carta dalla riga o dalla colonna che hai davanti, e riempi il vuoto dal mazzo. Su un angolo non prendi nulla.
glastonbury-speech-plan = La carta va in cima al calderone, quindi decide anche di quanto avanzerai la prossima volta.
glastonbury-speech-spells = Un incantesimo aspetta accanto al calderone finché lo lanci, dopo aver preso la carta. La deviazione ti fa ripartire da un angolo. Il richiamo prende una carta dove vuoi. La sparizione manda sotto il mazzo le carte in cima dei rivali. La sbirciata ti fa guardare una volta nel tuo calderone.
glastonbury-speech-score = Alla fine dividi le carte per ingrediente. Una carta sola ti costa il suo valore. Due non valgono nulla. Tre valgono la loro somma, e tutte e quattro la somma più cinque.
glastonbury-speech-colour = Gli ingredienti del tuo colore valgono doppio, nel bene e nel male, ma quei cinque punti no. La polvere magica è un jolly: si unisce a qualsiasi serie, come una carta che vale zero.
glastonbury-speech-end = Si gioca finché sono vuoti sia il mazzo sia il campo. Vince chi ha più punti.
glastonbury-speech-end-when-ending-empty-line = Si gioca finché sono vuoti il mazzo e una riga o una colonna. Vince chi ha più punti.

glastonbury-aid-ending = La partita finisce
glastonbury-aid-ending-text = quando sono vuoti sia il mazzo sia il campo†. Vince chi ha più punti.
glastonbury-aid-ending-text-when-ending-empty-line = quando sono vuoti il mazzo e una fila†. Vince chi ha più punti.
