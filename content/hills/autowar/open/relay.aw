* name: Relay
* about: Its children pass energy along their row, to start new rows sooner.
* Like the Sower, but the children pass their
* energy along the row. One that collects
* enough turns and starts a new row.
      T49.sow
grow: P.bite P.bite P.bite P.bite P.bite
      P.bite P.bite P.bite P.bite
look: N>0.face E>97.rich
      T99.head G.grow

* The front robot has nobody to give to.
head: P.bite P.bite P.bite P.bite P.bite
      N>0.face E<98.head

rich: M>3.full
turn: R.turn
sow:  F.bump P.bite F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite F.bump P.bite
      F.bump G.sow
bump: N>0.face M<4.turn

* No room to step: pass the energy forward.
full: T60.bump P.bite N>0.face M>3.full G.turn

face: I.bite R I.bite R I.bite R I.bite G.look

bite: A.gone A.gone A.gone A.gone A.gone
      A.gone A.gone A.gone A.gone A.gone G.bite
gone: N>0.face G.sow
