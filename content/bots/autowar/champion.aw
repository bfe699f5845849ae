* A sower whose seedlings pool their energy
* once, and then scatter to hunt.
      T48.sow
      P.bite P.bite P.bite P.bite
      P.bite P.bite P.bite
      N>0.face E>91.rich T99.war
rich: R.bump
sow:  F.bump P.bite F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump N>0.face G.sow
bump: I.bite
turn: L.bump G.sow
face: I.bite R I.bite R I.bite R I.bite G.bump
bite: A.gone A.gone A.gone A.gone A.gone A.gone
      A.gone A.gone A.gone A.gone A.gone A.gone
      A.gone A.gone A.gone A.gone A.gone A.gone
      A.gone A.gone A.gone A.gone A.gone A.gone
      A.gone A.gone A.gone A.gone A.gone A.gone
      E>190.turn G.bite
gone: F.bump P.bite
war:  F.bump N>0.face G.sow
