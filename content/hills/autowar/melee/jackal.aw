* name: Jackal
* about: Bites enemies that do not bite back, and walks away from the rest.
run:  F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump
      R.bump G.run

bump: I.bite
turn: R.bump G.run

* An even fight helps only the other two
* armies. Stay only while our energy grows.
bite: X=E
      A.run A.run A.run A.run A.run A.run
      X+1 E>X.bite G.turn
