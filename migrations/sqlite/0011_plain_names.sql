-- Stored JSON gets today's names and shapes, so that the bot never has to read an older one.
-- A quote inside a JSON string is always escaped, so these patterns can match only keys, and never a member's text.

-- Schema 1 stored a hosted game with no phase around it.
UPDATE tables SET state = REPLACE(REPLACE(state,
    '{"phase":{"Hosted":', '{"phase":{"Playing":{"computers":[false],"misses":[0],"missed":[],"game":{"Hosted":'),
    ',"dice":{', '}},"dice":{')
WHERE state LIKE '{"phase":{"Hosted":%';

UPDATE tables SET state = REPLACE(state, '"footing":', '"mode":') WHERE state LIKE '%"footing":%';
UPDATE tables SET state = REPLACE(state, '"earned":', '"unlocked":') WHERE state LIKE '%"earned":%';
UPDATE tables SET state = REPLACE(state, '"cut":', '"overflow":') WHERE state LIKE '%"cut":%';
UPDATE tables SET state = REPLACE(state, '"deeds":', '"antics":') WHERE state LIKE '%"deeds":%';
UPDATE tables SET anchor = REPLACE(anchor, '"ticket":', '"token":') WHERE anchor LIKE '%"ticket":%';
UPDATE giveaways SET state = REPLACE(state, '"home":', '"parent_channel":') WHERE state LIKE '%"home":%';
UPDATE giveaways SET state = REPLACE(state, '"address":', '"handle":') WHERE state LIKE '%"address":%';
UPDATE giveaways SET state = REPLACE(state, '"ticket":', '"token":') WHERE state LIKE '%"ticket":%';
UPDATE awards SET address = REPLACE(address, '"ticket":', '"token":') WHERE address LIKE '%"ticket":%';
UPDATE jobs SET job = REPLACE(job, '"CloseSheet":', '"CloseMessage":') WHERE job LIKE '%"CloseSheet":%';
UPDATE jobs SET job = REPLACE(job, '"Spin":', '"NextFrame":') WHERE job LIKE '%"Spin":%';
UPDATE jobs SET job = REPLACE(job, '"sheet":', '"message_number":') WHERE job LIKE '%"sheet":%';
UPDATE jobs SET job = REPLACE(job, '"anchor":', '"handle":') WHERE job LIKE '%"anchor":%';
UPDATE jobs SET job = REPLACE(job, '"address":', '"handle":') WHERE job LIKE '%"address":%';
UPDATE jobs SET job = REPLACE(job, '"ticket":', '"token":') WHERE job LIKE '%"ticket":%';
UPDATE jobs SET job = REPLACE(job, '"home":', '"parent_channel":') WHERE job LIKE '%"home":%';
UPDATE jobs SET job = REPLACE(job, '"cut":', '"overflow":') WHERE job LIKE '%"cut":%';
UPDATE jobs SET job = REPLACE(job, '"earned":', '"unlocked":') WHERE job LIKE '%"earned":%';
UPDATE jobs SET job = '{"Erase":null}' WHERE job = '"Erase"';

-- A game's state is stored under the name of its kind, and what it keeps at its end is its result.
UPDATE tables SET state = REPLACE(state, '"game":{"Hosted":', '"game":{"hosted-candy":') WHERE kind = 'hosted-candy';
UPDATE tables SET state = REPLACE(state, '"game":{"Party":', '"game":{"party":') WHERE kind = 'party';
UPDATE tables SET state = REPLACE(state, '"game":{"PayDay":', '"game":{"payday":') WHERE kind = 'payday';
UPDATE tables SET state = REPLACE(state, '"game":{"Duel":', '"game":{"duel":') WHERE kind = 'duel';
UPDATE tables SET state = REPLACE(state, '],"spoils":', '],"result":') WHERE running = 0;
