from celery import Celery

app = Celery("euchre")
app.config_from_object("django.conf:settings", namespace="CELERY")
# Tasks are enqueued from many threads, and Celery's current app is otherwise set for one alone.
app.set_default()
