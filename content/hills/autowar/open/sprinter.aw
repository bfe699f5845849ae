* name: Sprinter
* about: Takes many steps between jumps, so its army grows faster.
* The Biter with its loops unrolled. A jump
* before a step costs a whole tick. This bot
* seldom jumps, so its army grows faster.
run:  F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      R.bump  * turn, to spread out
      G.run

bump: I.bite
      R.bump G.run

bite: A.run A.run A.run A.run
      A.run A.run A.run A.run G.bite
