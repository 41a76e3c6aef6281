## The command line

cli-about = Explore the rules of the card game PizzaBattle. With no command, it opens the dashboard.
cli-serve = Publish the dashboard, or a notebook, on this computer, and open it.
cli-lab = Open JupyterLab on the notebooks.
cli-replay = Play the main line of each study file, and tell it in words.
cli-published = A notebook to publish. Or your own walkthroughs, to publish as the course: a study file, or a folder of them.
cli-port = The port on localhost.
cli-base-url = The path at which a proxy offers the page, such as /pizza/.
cli-no-browser = Do not open a browser.
cli-folder = Where your copies of the notebooks are kept. By default “{ $folder }” in your home folder.
cli-allow-root = Let JupyterLab run as root, as in a container.
cli-files = Study files.
cli-json = Print the position reached, as one line of JSON for each file.
cli-as = Show only what this seat knows. Seats count from 0.

cli-running = PizzaBattle is at { $url } (Ctrl+C stops it).
cli-port-taken = Port { $port } is in use. If PizzaBattle is already running, open { $url }. Otherwise choose another port with --port.
cli-port-refused = Port { $port } cannot be used: { $cause }. Choose another with --port.
cli-base-url-refused = --base-url needs a path such as /pizza/, and “{ $given }” is not one.
cli-notebook-unread = { $file } cannot be read: { $cause }.
cli-notebook-refused = { $file } is not a Jupyter notebook, or it is damaged.
cli-cell-failed = Cell { $number }, which begins “{ $start }”, failed with { $error }
cli-notebooks = Your notebooks are in { $folder }.
cli-folder-refused = The notebooks cannot be copied to { $folder }: { $cause }.
cli-score = { $who }: { $points }
cli-scores = { $over ->
    [yes] Final score. { $scores }.
   *[no] Score so far. { $scores }.
}

## A published page

dashboard-turn = A turn, step by step
dashboard-fridge = The fridge inspector
dashboard-what-if = What if I attack?
served-back = Back to the first screen
served-failed = This part of the page failed. Whoever published it can read why in their terminal.
served-old = This browser is too old for PizzaBattle. Use Firefox 115, Safari 16 (iOS 16) or Chrome 109, or anything newer.
served-scripts = This page needs JavaScript, which is switched off in this browser.
served-server = The server is not answering: it has stopped, or the network is down. This page will come back by itself.
served-websocket = The server answers, but its websocket does not get through. A proxy or a filter on this network may be blocking it. This page keeps trying.
served-ended = The page’s Python process has ended. Starting a new one…
served-stalled = The page’s Python process did not get going. Trying again…
door-cookies = This browser blocks cookies
door-cookies-text = The room needs one to keep your seat. Allow cookies for this address, and then press Join.
