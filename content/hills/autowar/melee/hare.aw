* name: Hare
* about: Runs far, and never starts a fight when it is weak.
run:  F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      R.bump G.run

bump: I.dare
turn: R.bump G.run

* Three blows would finish us. Better
* to run: there is room to recover.
dare: E<15.turn
bite: A.run A.run A.run A.run A.run
      A.run A.run A.run A.run A.run G.bite
