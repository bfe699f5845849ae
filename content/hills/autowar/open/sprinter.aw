* name: Sprinter
* about: Unrolled loops make its army grow faster.
* The biter with its loops unrolled. A jump
* before a step costs a whole tick, so it
* seldom jumps, and its army grows faster.
run:  F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      R.bump  * a new lane, to spread out
      G.run

bump: I.bite
      R.bump G.run

bite: A.run A.run A.run A.run
      A.run A.run A.run A.run G.bite
