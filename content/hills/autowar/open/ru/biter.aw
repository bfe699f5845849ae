* name: Кусака
* about: Идёт и кусает каждого встречного врага.
* Шаг даёт 2 единицы энергии.
* Набрав 100, робот делится.
walk: FORWARD.bump
      FORWARD.bump
      FORWARD.bump
      GOTO.walk

* Путь закрыт. Впереди враг?
bump: IFENEMY.bite
      WHERE * нет: свернём
      GOTO.walk

* Кусаем, пока он не исчезнет.
bite: ATTACK.walk
      ATTACK.walk
      ATTACK.walk
      GOTO.bite
