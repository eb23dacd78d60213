"""Trains PPO on generated mazes, and draws its score on mazes that it has never seen."""

import argparse

import matplotlib.pyplot as plt
from stable_baselines3 import PPO
from stable_baselines3.common.evaluation import evaluate_policy
from stable_baselines3.common.vec_env import VecNormalize

from step_arcade import split_mazes
from step_arcade.sb3 import make_vec_env

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--rounds", type=int, default=12, help="of 81,920 steps each")
rounds = parser.parse_args().rounds

GAME = "StepArcade/Pacman-v1"
seen, unseen = split_mazes(training=1000, test=200)
training = make_vec_env(GAME, 64, seed=0, generated=seen, observation="window")
test = make_vec_env(GAME, len(unseen), generated=unseen, observation="window")
scaled = VecNormalize(training, norm_obs=False, gamma=0.95)
model = PPO("MlpPolicy", scaled, 1e-3, n_steps=64, batch_size=512, n_epochs=3, gamma=0.95, seed=0)

steps, scores = [], []
for number in range(rounds + 1):
    if number:
        model.learn(81_920, reset_num_timesteps=False)
    steps.append(model.num_timesteps)
    # Each maze once, and with the same luck every time. Else each game would draw its maze.
    test.seed(0)
    test.set_options([{"maze": maze} for maze in unseen])
    scores.append(evaluate_policy(model, test, len(unseen), deterministic=False)[0])
    print(f"{steps[-1]:>9,} steps: {scores[-1]:.0f} points on unseen mazes", flush=True)

axes = plt.figure(figsize=(6.4, 3.2), layout="constrained").add_subplot()
axes.plot(steps, scores, marker="o")
axes.set(xlabel="training steps", ylabel="mean score on unseen mazes", ylim=0)
axes.xaxis.set_major_formatter("{x:,.0f}")
plt.savefig("learning.png")
