import { useEffect, useRef, useState } from 'react';
import 'topcard';
import type { StackPops, TopcardEventMap, PopsRound, TopcardSettings } from 'topcard';

/** The way that also survives hydration, which attaches no custom listener and sets no object property. */
export function Puzzle({ cards }: { cards?: number }) {
  const settings = useRef<TopcardSettings>(null);
  const game = useRef<StackPops>(null);
  const [status, setStatus] = useState('playing');

  useEffect(() => {
    const element = game.current!;
    const onEnd = (event: TopcardEventMap<PopsRound>['topcard-end']) => setStatus(event.detail.round.status);
    settings.current!.messages = { common: { restart: 'Again' } };
    element.addEventListener('topcard-end', onEnd);
    return () => element.removeEventListener('topcard-end', onEnd);
  }, []);

  return (
    <topcard-settings ref={settings}>
      <stack-pops ref={game} seed="42" cards={cards} />
      <output>{status}</output>
    </topcard-settings>
  );
}

export function Hydrated() {
  const [cards, setCards] = useState<number | undefined>(9);
  return (
    <>
      <Puzzle cards={cards} />
      <input type="checkbox" onChange={() => setCards(undefined)} />
    </>
  );
}

export function Rendered() {
  const [cards, setCards] = useState<number | undefined>(9);
  const [status, setStatus] = useState('playing');
  return (
    <topcard-settings messages={{ common: { restart: 'Again' } }}>
      <stack-pops seed={42} cards={cards} ontopcard-end={({ detail }) => setStatus(detail.round.status)} />
      <output>{status}</output>
      <input type="checkbox" onChange={() => setCards(undefined)} />
    </topcard-settings>
  );
}

// @ts-expect-error Only Stack Pops has piles.
export const wrong = () => <card-ladder piles="2" />;

export const homework = (save: (progress: string) => void) => (
  <topcard-lesson tries={2} storage-key="week-3" ontopcard-progress={({ detail }) => save(detail.progress)}>
    <stack-pops deal="2 1 3" />
  </topcard-lesson>
);
