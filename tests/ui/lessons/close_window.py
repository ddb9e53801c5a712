"""Asks an X11 window to close, as its close button would. Xvfb has no window manager to do that."""
import ctypes as c
import sys

CLIENT_MESSAGE = 33


class Event(c.Structure):
    _fields_ = [("type", c.c_int), ("serial", c.c_ulong), ("send_event", c.c_int),
                ("display", c.c_void_p), ("window", c.c_ulong), ("message_type", c.c_ulong),
                ("format", c.c_int), ("data", c.c_long * 24)]


x11 = c.CDLL("libX11.so.6")
x11.XOpenDisplay.restype = c.c_void_p
display = c.c_void_p(x11.XOpenDisplay(None))
event = Event(type=CLIENT_MESSAGE, window=int(sys.argv[1]), format=32,
              message_type=x11.XInternAtom(display, b"WM_PROTOCOLS", 0))
event.data[0] = x11.XInternAtom(display, b"WM_DELETE_WINDOW", 0)
x11.XSendEvent(display, c.c_ulong(event.window), 0, c.c_long(0), c.byref(event))
x11.XCloseDisplay(display)
