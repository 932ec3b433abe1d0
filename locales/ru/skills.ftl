## Skills, and the weapons that can be found

skill-name = { $skill ->
   *[crusher] Таран
    [trickster] Хитрость
    [riposte] Ответный удар
    [thick-skin] Толстая кожа
    [light-feet] Лёгкий шаг
    [iron-guard] Железная защита
    [shove] Толчок
    [stonewall] Каменная стена
    [momentum] Кураж
    [payback] Расплата
    [wary] Начеку
    [tiebreaker] Перевес
    [dancer] Танец
    [fast-start] С места в карьер
    [warm-up] Разминка
    [stamina] Выносливость
    [cornered] Спиной к стене
    [finisher] Добивание
    [spite] Назло
    [second-wind] Второе дыхание
    [applause] Овации
    [seen-it] Плавали, знаем
    [underdog] Упорство
    [untouchable] Недотрога
}
# A name and its effect must fit into 95 characters together.
skill-effect = { $skill ->
   *[crusher] Удачный Выпад наносит на { $percent }% больше урона.
    [trickster] Удачный Финт наносит на { $percent }% больше урона.
    [riposte] Удачный Блок наносит на { $percent }% больше урона.
    [thick-skin] При неудачном Выпаде ты получаешь на { $percent }% меньше урона.
    [light-feet] При неудачном Финте ты получаешь на { $percent }% меньше урона.
    [iron-guard] При неудачном Блоке ты получаешь на { $percent }% меньше урона.
    [shove] При ничьей ты наносишь на { $percent }% больше урона.
    [stonewall] При ничьей ты получаешь на { $percent }% меньше урона.
    [momentum] Удачный приём сразу после удачного наносит на { $percent }% больше урона.
    [payback] Удачный приём сразу после неудачного наносит на { $percent }% больше урона.
    [wary] Проиграв второй раунд подряд, ты получаешь на { $percent }% меньше урона.
    [tiebreaker] В раунде после ничьей ты наносишь на { $percent }% больше урона.
    [dancer] Если ты меняешь приём и он побеждает, он наносит на { $percent }% больше урона.
    [fast-start] В раунде 1 ты наносишь на { $percent }% больше урона.
    [warm-up] В раундах 1 и 2 ты получаешь на { $percent }% меньше урона.
    [stamina] Начиная с раунда 5 ты наносишь на { $percent }% больше урона.
    [cornered] Когда у тебя меньше половины здоровья, твой урон выше на { $percent }%.
    [finisher] Когда у соперника меньше половины здоровья, твой урон выше на { $percent }%.
    [spite] В проигранном раунде ты наносишь на { $percent }% больше урона.
    [second-wind] Удачный Блок лечит тебя на { $percent }% от нанесённого урона.
    [applause] Удачный Финт лечит тебя на { $percent }% от нанесённого урона.
    [seen-it] Если соперник повторяет приём, ты получаешь на { $percent }% меньше урона.
    [underdog] Пока твоя полоска здоровья короче, ты получаешь на { $percent }% меньше урона.
    [untouchable] В выигранном раунде ты получаешь на { $percent }% меньше урона.
}
skills-do-not-add-up = Навыки не складываются. В каждом раунде действуют только твои лучшие атака, защита и лечение.
skills-replace = Выбери, чем заменить навык «{ $skill }»

command-arena-skills = Выбрать два навыка, которые ты берёшь на дуэли
duel-skills-title = ✨ Твои навыки для дуэлей
duel-skills-intro = В каждый бой с другим участником ты берёшь два навыка. Выбирать можно из всех, а замена бесплатна.

weapon-bonus = { $stance } наносит на { $percent }% больше урона
# At most 24 characters each.
find-name = { $find ->
   *[practice-sword] Учебный меч
    [frying-pan] Сковородка
    [broom] Сердитая метла
    [ham] Целый окорок
    [sling] Пастушья праща
    [sandal] Мамина сандалия
    [fishing-rod] Удочка
    [olives] Мешок оливок
    [candle] Свечка с торта
    [wishbone] Косточка на счастье
    [bell] Звонок на обед
    [quill] Ядовитое перо
    [trident] Вилка Нептуна
    [axe] Гордость дровосека
    [hammer] Молоток судьи
    [hunting-bow] Запасной лук Дианы
    [net] Запутанная сеть
    [discus] Олимпийская тарелка
    [hourglass] Отстающие песочные часы
    [scroll] Очень длинный свиток
    [amphora] Бездонный кувшин
    [chain] Поводок Цербера
    [tusk] Клык великого вепря
    [claw] Клешня царь-краба
    [beehive] Улей с жильцами
    [boomerang] Верная палка
    [scorpion] Карманный скорпион
    [mirror] Зеркальце Медузы
    [snake-staff] Змея из аптеки
    [mask] Маска двух настроений
    [column] Несущая колонна
    [toothpick] Зубочистка Геркулеса
    [thunderbolt] Молния напрокат
    [love-bow] Лук Купидона
    [moon] Ломтик Луны
    [volcano] Маленький Везувий
}
rarity = { $rarity ->
   *[common] ⚪ Обычное
    [rare] 🔵 Редкое
    [epic] 🟣 Эпическое
    [legendary] 🟡 Легендарное
}
