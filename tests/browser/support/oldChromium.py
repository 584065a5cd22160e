"""Shows each address given in a window of Qt's Chromium, with a profile of its own."""

import sys

from PyQt6.QtCore import Qt, QUrl
from PyQt6.QtWebEngineCore import QWebEnginePage, QWebEngineProfile
from PyQt6.QtWebEngineWidgets import QWebEngineView
from PyQt6.QtWidgets import QApplication

app = QApplication(sys.argv[:1])
views = []
for address, (width, height) in zip(sys.argv[1:], [(1280, 720), (800, 600)]):
    view = QWebEngineView()
    view.setPage(QWebEnginePage(QWebEngineProfile(view), view))
    view.page().setBackgroundColor(Qt.GlobalColor.white)
    view.resize(width, height)
    view.load(QUrl(address))
    view.show()
    views.append(view)
app.exec()
