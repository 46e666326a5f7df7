"""The usual way to write this bot: one `discord.ui.View` for each game, in memory, and nothing stored."""

import os

import discord
import uvloop
from discord import app_commands
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))
MARKS = "❌⭕"


class Cell(discord.ui.Button["Board"]):
    async def callback(self, interaction: discord.Interaction) -> None:
        board = self.view
        if self.emoji or interaction.user.id != board.people[board.ply % 2]:
            await interaction.response.send_message("You cannot play there.", ephemeral=True)
            return
        self.label, self.emoji = None, MARKS[board.ply % 2]
        board.ply += 1
        marks = [cell.emoji for cell in board.cells]
        won = any(marks[a] and marks[a] == marks[b] == marks[c] for a, b, c in LINES)
        if won or board.ply == 9:
            await board.end(interaction, f"{interaction.user.mention} wins." if won else "A draw.")
        else:
            await interaction.response.edit_message(content=board.text(), view=board)


class Board(discord.ui.View):
    def __init__(self, people: tuple[int, int]) -> None:
        super().__init__(timeout=None)
        self.people, self.ply = people, 0
        self.cells = [Cell(label=str(cell + 1), row=cell // 3) for cell in range(9)]
        for cell in self.cells:
            self.add_item(cell)

    def text(self, status: str = "") -> str:
        x, o = self.people
        return f"❌ <@{x}> vs ⭕ <@{o}>\n" + (status or f"Your move, <@{self.people[self.ply % 2]}>.")

    async def end(self, interaction: discord.Interaction, result: str) -> None:
        for button in self.children:
            button.disabled = True
        self.stop()
        await interaction.response.edit_message(content=self.text(result), view=self)

    @discord.ui.button(label="Resign", row=3)
    async def resign(self, interaction: discord.Interaction, _: discord.ui.Button) -> None:
        await self.end(interaction, f"{interaction.user.mention} resigned.")


class Challenge(discord.ui.View):
    def __init__(self, challenger: int) -> None:
        super().__init__(timeout=None)
        self.challenger = challenger

    @discord.ui.button(label="Accept")
    async def accept(self, interaction: discord.Interaction, _: discord.ui.Button) -> None:
        self.stop()
        board = Board((self.challenger, interaction.user.id))
        await interaction.response.edit_message(content=board.text(), view=board)


async def main() -> None:
    Route.BASE = os.environ["DISCORD_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = URL(os.environ["DISCORD_GATEWAY_URL"])
    client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)
    tree, group = app_commands.CommandTree(client), app_commands.Group(name="ttt", description="Tic-tac-toe")

    @group.command(description="Challenge a person")
    async def challenge(interaction: discord.Interaction, person: discord.User) -> None:
        await interaction.response.send_message(f"{person.mention}?", view=Challenge(interaction.user.id))

    tree.add_command(group)
    async with client:
        await client.login(os.environ["DISCORD_TOKEN"])
        await tree.sync()
        await client.connect()


if __name__ == "__main__":
    uvloop.run(main())
