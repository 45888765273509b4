UPDATE runs SET archived = 1 WHERE name = 's1';
UPDATE cases SET retired = 1 WHERE id = 'OWN-02';
