import Link from 'next/link';
import { OrbitRing } from 'shader-elements/react';

export default function First() {
  return (
    <>
      <OrbitRing id="ring" width={40} planetRadius={0.2} paused />
      <Link href="/second/">Next page</Link>
    </>
  );
}
