## Keeping the study in the browser, and a lost connection

kept-continue = Continue { $title }, at move { $moves }
kept-refused = The study kept in this tab cannot be opened
kept-damaged = What the browser kept is damaged.
kept-download = Download it as it is
kept-failed = This browser will not keep the study, so a reload would lose it. Use Save.
lost-page = The connection is lost. Your study is kept, and this page will come back by itself.
lost-kernel = The kernel is not answering. It may be busy with a cell, or it may have stopped.
