* name: Bandit
* about: Its first robot tries to catch and bite the enemy's first robot.
* Children inherit X, so only the
* first robot sets the ambush.
      X>0.run X=1

* The enemy starts 5 rows and 5 columns away.
* After 4 steps we are beside a row that it may
* walk along. With luck it is passing just now.
      F.bump F.bump F.bump F.bump A

run:  F.bump F.bump F.bump
      F.bump F.bump F.bump
      R.bump G.run

bump: I.bite R.bump G.run

bite: A.run A.run A.run A.run
      A.run A.run A.run A.run
      A.run A.run A.run A.run G.bite
