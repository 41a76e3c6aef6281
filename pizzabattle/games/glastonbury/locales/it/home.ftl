## La prima schermata

glastonbury-title = Glastonbury
glastonbury-tagline = maghi, calderoni e buona memoria
glastonbury-headline = Cammina, scegli, ricorda.
glastonbury-pitch = I maghi girano attorno a un campo di carte e gettano ciò che trovano in un calderone in cui non possono guardare. Tre carte uguali fanno punti. Una carta sola ti costa.
glastonbury-credit = Un esploratore non ufficiale di Glastonbury, di Günter Burkhardt (franjos, 2013), basato su descrizioni pubblicate. Gli ingredienti, le ricette, i disegni e le interpretazioni segnalate sono nostri.
