* name: Medic
* about: Gives energy to any ally that it bumps into.
run:  F.bump F.bump F.bump
      F.bump F.bump F.bump
      R.bump G.run

* In a crowd, the ally in the way is often
* fighting. Give it energy, if we have enough.
bump: I.bite
      E<60.turn
      T20
turn: R.bump G.run

bite: A.run A.run A.run A.run A.run
      A.run A.run A.run A.run A.run G.bite
