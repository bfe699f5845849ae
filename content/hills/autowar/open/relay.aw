* name: Relay
* about: Seedlings pass their energy along the row to start new rows.
* The sower, with seedlings that pass their
* energy along the row. Whoever collects
* enough turns off and sows a new row.
      T49.sow
grow: P.bite P.bite P.bite P.bite P.bite
      P.bite P.bite P.bite P.bite
look: N>0.face E>97.rich
      T99.head G.grow

* The head of a row has nobody to give to.
head: P.bite P.bite P.bite P.bite P.bite
      N>0.face E<98.head

rich: M>3.full
turn: R.turn
sow:  F.bump P.bite F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite F.bump P.bite
      F.bump G.sow
bump: N>0.face M<4.turn

* Walled in: keep the energy moving forward.
full: T60.bump P.bite N>0.face M>3.full G.turn

face: I.bite R I.bite R I.bite R I.bite G.look

bite: A.gone A.gone A.gone A.gone A.gone
      A.gone A.gone A.gone A.gone A.gone G.bite
gone: N>0.face G.sow
