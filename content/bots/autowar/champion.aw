* Runs in long straight lines, and never spends a tick on a jump in a fight.
run:  F.bump F.bump F.bump F.bump F.bump F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump F.bump F.bump F.bump R.bump
      F.bump F.bump F.bump F.bump F.bump F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump F.bump F.bump F.bump G.run
bump: I.bite N>0.face
turn: R.turn G.run
face: R I.bite G.face
bite: A.run A.run A.run A.run A.run A.run A.run A.run A.run A.run
      A.run A.run A.run A.run A.run A.run A.run A.run A.run A.run G.bite
