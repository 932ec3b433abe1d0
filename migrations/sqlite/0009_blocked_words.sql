-- A word of four letters or more was found inside other words too, which now takes wildcards.
-- A word of signs alone could have that form already, and its key is then taken.
UPDATE blocks SET folded = '*' || folded || '*'
WHERE is_name = 0 AND length(folded) >= 4
  AND (server, '*' || folded || '*') NOT IN (SELECT server, folded FROM blocks);

-- A word was compared without its accents and signs. Managers now see it in the form that means this.
UPDATE blocks SET typed = folded WHERE is_name = 0;
