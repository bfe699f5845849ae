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

* Three bites could kill us. Better to run
* away: there is room to gain energy.
dare: E<15.turn
bite: A.run A.run A.run A.run A.run
      A.run A.run A.run A.run A.run G.bite
