* Кусака с развёрнутыми циклами. Переход перед шагом стоит целого такта,
* поэтому он переходит редко, и его армия растёт быстрее.
run:  F.bump F.bump F.bump F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump F.bump F.bump F.bump
      R.bump  * на новую дорожку, чтобы расселиться по полю
      G.run

bump: I.bite
      R.bump G.run

bite: A.run A.run A.run A.run A.run A.run A.run A.run G.bite
