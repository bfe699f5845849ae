* name: Wall
* about: Stands still among its allies, and saves up energy.
run:  F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      R.bump G.run

* Allies on three sides: stay here.
bump: N>0.face M>2.hold
turn: R.bump G.run

* A blocked step loses energy, and a rest gains it.
* Leave only when ready to divide.
hold: P.bite P.bite P.bite
      N>0.face E<99.hold G.turn

face: I.bite R I.bite R I.bite R I.bite G.run

bite: A.run A.run A.run A.run A.run
      A.run A.run A.run A.run A.run G.bite
