"""Reads an answer of Django's test client, whether or not it is streamed."""

from asgiref.sync import async_to_sync


@async_to_sync
async def chunks_of(answer):
    return [chunk async for chunk in answer] if answer.streaming else [answer.content]


def body_of(answer):
    return b"".join(chunks_of(answer))
