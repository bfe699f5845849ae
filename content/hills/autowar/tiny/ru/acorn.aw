* name: Жёлудь
* about: Потомок возвращает энергию и растёт там, где родился.
* Родитель стоит прямо впереди. С этой
* энергией он сразу разделится снова.
      T50.sow

* Растём, пока не хватит сил делиться.
grow: P.bite P.bite P.bite P.bite P.bite
      E<98.grow
bump: I.bite R.bump

* Шагаем и один такт ждём энергию.
sow:  F.bump P.bite F.bump P.bite G.sow

bite: A.sow A.sow A.sow A.sow A.sow G.bite
