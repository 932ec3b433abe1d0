## Quests

command-quests = Три задания на сегодня и награды за них

quests-title = 📜 Задания на сегодня
quests-title-short = Задания
quests-try = Посмотреть задания
quests-try-blurb = Три в день, и за каждое есть награда.
quests-line = { $quest } · **{ $done }/{ $times }** · награда: { $pay }
quests-waiting = **Выполнены в прошлые дни**
quests-next = Новые задания появятся { $when }. В день можно заменить одно задание. Чтобы забрать награду за выполненное, у тебя есть неделя.
quests-all-off = В этом канале выключены все игры. Попробуй `/quests` в другом.
quests-claim = Забрать { $number }
quests-swap = Заменить { $number }
quests-claimed = 🎁 Тебе достаётся **{ $pay }**.
quests-reason = задание
quests-lapsed = Срок этого задания вышел. Вот сегодняшние.
quests-no-swap = В день можно заменить только одно невыполненное задание. Завтра будут новые.
quests-none-left = Для включённых здесь игр других заданий нет.
quests-returned-lately = Твои данные здесь недавно удалены, поэтому задания снова появятся { $when }.

quest = { $name ->
   *[play] Сыграй до конца { $times ->
        [one] { $times } игру
        [few] { $times } игры
       *[other] { $times } игр
    } в Ловцах конфет, Получке или дуэлях
    [win] Одержи { $times ->
        [one] { $times } победу
        [few] { $times } победы
       *[other] { $times } побед
    } над участниками или компьютером в Ловцах конфет, Получке или дуэлях
    [contest] Сыграй { $times ->
        [one] { $times } игру
        [few] { $times } игры
       *[other] { $times } игр
    } с другими участниками
    [contest-won] Обыграй другого участника в любой игре
    [royale] Поучаствуй в `/candy royale`
    [party] Сыграй до конца в `/candy party`
    [party-won] Победи в `/candy party`
    [payday] Сыграй в Получку { $times ->
        [one] { $times } раз
        [few] { $times } раза
       *[other] { $times } раз
    }: `/payday start`
    [payday-won] Победи в Получке: `/payday start`
    [payday-party] Сыграй до конца в `/payday party`
    [payday-party-won] Победи в `/payday party`
    [lottery] Попади на клетку «Лотерея» в Получке: `/payday start`
    [duel] Доведи до конца `/arena duel`
    [duel-won] Победи в `/arena duel`
    [double-blow] Выбери удачный приём { $times ->
        [one] { $times } раз
        [few] { $times } раза
       *[other] { $times } раз
    } в `/arena duel`
    [bout-won] Победи в призовом бою: `/fight`
    [good-run] Выиграй три раунда подряд в призовом бою: `/fight`
    [league-won] Атакуй и победи в `/league`
    [beast] Атакуй чудовище или отпразднуй победу над ним: `/beast`
    [spin] Покрути колесо: `/wheel spin`
}

## Achievements

command-achievements = Значки: полученные и те, что впереди
    .member = Чьи; по умолчанию твои

achievement-news = 🏅 Новое достижение
achievement-earned = { $members }: **{ $title }** ({ $how })
achievements-title = 🏅 Достижения
achievements-summary = { $member }: получено **{ $won }** из { $all }.
achievements-line = { $state ->
    [won] 🏅 **{ $title }**
   *[other] ▫️ { $title }
}{ $is_wearable ->
    [yes] {" "}🎩
   *[no] {""}
} · { $how }{ $state ->
    [begun] {" "}· { $done }/{ $times }
   *[other] {""}
}
achievements-note = Название со значком 🎩 можно показать в своём профиле через `/title`. Каждое действие засчитывается до { $most ->
    [one] { $most } раза
    [few] { $most } раз
   *[other] { $most } раз
} в день.

achievement-title = { $name ->
   *[first-win] С почином!
    [first-quest] На побегушках
    [first-finery] При параде
    [first-bout] Первая звезда
    [first-temper] Как закалялась сталь
    [first-champion] Гроза великанов
    [finds-10] Во всеоружии
    [legendary-find] Милостью богов
    [good-runs-50] Вижу насквозь
    [champions-6] Чемпион Рима
    [all-stars] Созвездие
    [finds-35] Ходячий арсенал
    [first-league-win] Без стука
    [first-beast] Санэпидстанция
    [league-wins-50] Незваный гость
    [beast-attacks-30] Заноза в лапе
    [last-blow] Последний штрих
    [league-champion] Чемпион лиги
    [beasts-8] Свой зоопарк
    [games-10] После разминки
    [spins-10] Голова кругом
    [rivals-3] Тёмная лошадка
    [lottery-3] Счастливый билет
    [parties-3] Гвоздь программы
    [paydays-5] В плюсе
    [payday-parties-3] Без очереди
    [duels-5] Боевое крещение
    [royale] Жуёт тот, кто жуёт последним
    [streak-7] Как штык
    [royales-10] В первых рядах
    [blows-25] Читаю мысли
    [jackpot] Джекпот!
    [quests-25] Навстречу приключениям
    [contests-50] Хорошая компания
    [payday-cup] На доске почёта
    [duel-cup] В лавровом венке
    [games-100] Старая гвардия
    [spins-100] Белка в колесе
    [parties-25] Душа компании
    [paydays-50] Акула бизнеса
    [duels-50] Гроза арены
    [streak-30] Часть интерьера
    [finery-10] Шкаф не закрывается
    [royales-won-10] Кошмар Громилы
    [lottery-50] Подозрительно везёт
    [rivals-100] Крепкий орешек
    [quests-200] Всё по списку
    [great-royale] Конфетная корона
    [champion] На вершине
    [jackpots-10] Под счастливой звездой
    [streak-100] Как часы
    [games-1000] Я тут живу
}
achievement-how = { $name ->
   *[first-win] победить в игре
    [first-quest] забрать награду за задание
    [first-finery] купить титул или стиль карточки
    [first-bout] победить в призовом бою
    [first-temper] закалить оружие
    [first-champion] победить чемпиона города
    [finds-10] найти 10 разных видов оружия
    [legendary-find] найти легендарное оружие
    [good-runs-50] выиграть три раунда подряд в 50 боях
    [champions-6] победить всех шестерых чемпионов
    [all-stars] получить все звёзды на дороге
    [finds-35] собрать всю коллекцию оружия
    [first-league-win] победить, атакуя в лиге
    [first-beast] помочь одолеть чудовище
    [league-wins-50] победить 50 раз, атакуя в лиге
    [beast-attacks-30] атаковать чудовищ 30 раз
    [last-blow] нанести чудовищу последний удар
    [league-champion] возглавить лигу к концу недели
    [beasts-8] помочь одолеть 8 чудовищ
    [games-10] доиграть 10 игр
    [spins-10] покрутить колесо 10 раз
    [rivals-3] выиграть 3 игры у участников
    [lottery-3] попасть на «Лотерею» 3 раза
    [parties-3] выиграть 3 Конфетные вечеринки
    [paydays-5] победить в Получке 5 раз
    [payday-parties-3] победить в Получке на всех 3 раза
    [duels-5] выиграть 5 дуэлей
    [royale] выиграть Конфетную битву
    [streak-7] забирать подарок 7 дней подряд
    [royales-10] поучаствовать в 10 битвах
    [blows-25] выбрать удачный приём 25 раз в дуэлях
    [jackpot] выиграть очень редкий приз на колесе
    [quests-25] забрать награду за 25 заданий
    [contests-50] доиграть 50 игр с участниками
    [payday-cup] выиграть турнир по Получке
    [duel-cup] выиграть турнир дуэлянтов
    [games-100] доиграть 100 игр
    [spins-100] покрутить колесо 100 раз
    [parties-25] выиграть 25 Конфетных вечеринок
    [paydays-50] победить в Получке 50 раз
    [duels-50] выиграть 50 дуэлей
    [streak-30] забирать подарок 30 дней подряд
    [finery-10] купить 10 титулов или стилей карточки
    [royales-won-10] выиграть 10 битв
    [lottery-50] попасть на «Лотерею» 50 раз
    [rivals-100] выиграть 100 игр у участников
    [quests-200] забрать награду за 200 заданий
    [great-royale] выиграть битву, где не меньше 24 участников
    [champion] возглавить таблицу к концу сезона
    [jackpots-10] выиграть 10 очень редких призов на колесе
    [streak-100] забирать подарок 100 дней подряд
    [games-1000] доиграть 1 000 игр
}

## Titles and card styles

command-title = Выбрать титул и стиль карточки для своего профиля
    .title = Один из полученных или купленных
    .style = Один из купленных

title-title = 🎩 Твой гардероб
title-advice = `/title` меняет то, что видно в твоём профиле. Новое можно получить в `/achievements` и `/shop`, а ещё за первое место в таблице лидеров в конце сезона.
title-titles = Титулы
title-styles = Стили карточки
title-none = Без титула
style-none = Обычный
title-champion = { $board }: № 1 в сезоне { $season }
title-not-yours = У тебя нет титула или стиля карточки с названием { $typed }. Всё, что у тебя есть, покажет `/title` без параметров.
title-not-wearable = { $title } — это достижение без титула. В `/achievements` достижения с титулом отмечены значком 🎩.
title-not-won = У тебя ещё нет достижения { $title }. Чтобы получить его, нужно { $how }.
title-button-profile = Мой профиль

finery-reason = титул или стиль карточки
finery-worn = Покупка уже видна в твоём `/profile`.
finery-good = { $is_style ->
    [yes] Стиль карточки: { $name }
   *[no] Титул: { $name }
}
finery-terms = { $is_style ->
    [yes] Это новые цвета для твоей карточки в `/profile`. Они останутся у тебя навсегда.
   *[no] Титул виден под твоим именем в `/profile`. Он останется у тебя навсегда.
} В играх это не помогает.
finery-name = { $name ->
   *[dabbler] Всего понемножку
    [meadow] Луг
    [sweet-tooth] Сладкоежка
    [dice-whisperer] Заклинаю кубики
    [lagoon] Лагуна
    [night-owl] Ночная сова
    [coupon-clipper] Только по акции
    [sand-in-my-shoes] Песок в сандалиях
    [bubblegum] Жвачка
    [professional-spectator] Я только посмотреть
    [goose-tamer] Власть над гусями
    [lucky-sock] В счастливом носке
    [ember] Угольки
    [rules-lawyer] Буква закона
    [toffee-baron] Ирисковая империя
    [comeback-kid] Неваляшка
    [carnival] Карнавал
    [snack-strategist] Обед по расписанию
    [crowd-favourite] Звезда трибун
    [moonlight] Лунный свет
    [fortunes-friend] С фортуной на «ты»
    [keeper-of-keys] Ключи от всех дверей
    [high-roller] Играю по-крупному
    [imperial] Ампир
    [lion-whisperer] Друг всех львов
    [sandal-collector] Знаток сандалий
    [early-bird] Ранняя пташка
    [olive-expert] Знаток оливок
    [last-minute] В последний момент
    [bullys-nightmare] Гроза хулиганов
    [chariot-racer] Ас колесницы
    [toga-model] Тога мне к лицу
    [one-more-game] Ещё одну партию
    [almanac] Ходячий справочник
    [pirate-of-ostia] Гроза Остии
    [volcano-proof] Вулкан нипочём
    [hydra-barber] Стригу гидру
    [oracle] Оракул на полставки
    [marble-statue] Будущий памятник
    [well-connected] С Цезарем на «ты»
    [tycoon] Большая шишка
    [living-legend] Живая легенда
    [solid-gold] Чистое золото
    [owns-the-place] Тут всё моё
}
