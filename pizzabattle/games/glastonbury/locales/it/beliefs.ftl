glastonbury-no-beliefs = In Glastonbury nessuno ha carte in mano, quindi non c’è una mano da indovinare.
